/* This reads any bytes as a config. The lists that it names are not opened. */
#include "daemon/config/config.h"
#include "fuzz.h"
#include "wordlist/text/stages.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct buffer text = {0};
	struct config config = {0};
	struct error error;
	buffer_add(&text, (struct text){(const char *)data, size});
	if (textfile_convert(&(struct textfile){.max_bytes = 1 << 20}, &text, &error)) {
		if (config_parse(&config, "name", buffer_text(&text), &error))
			insist(config.default_index < config.spec_count &&
			       config.specs[0].lists[LIST_WORDS].items[0].path);
		else
			insist(text_starts(text_of(error.text), "name:") &&
			       error.text[strlen("name:")] != ' ');
	}
	config_free(&config);
	buffer_free(&text);
	return 0;
}
