# Bash completion for ladderctl and ladderd. Flags and their values come from --help, where a
# value is "--flag=NAME", and its choices are "a|b" in that name.

_ladderd_complete() {
	local program=$1 current=$2 flag=$3 value=$2 help name= choices=
	help=$("$program" --help 2>/dev/null)
	# Bash may or may not have split the word at its "=".
	if [[ ${COMP_LINE:0:COMP_POINT} =~ [[:space:]](--[a-z-]+)=([^[:space:]]*)$ ]]; then
		flag=${BASH_REMATCH[1]} value=${BASH_REMATCH[2]}
	fi
	if [[ $flag =~ ^--?[a-z][a-z-]*$ ]]; then
		name=$(sed -nE "s/^ +((-., )?$flag|$flag, --[a-z-]+)=([^ ]+).*/\3/p" <<<"$help")
	fi

	case $name in
	LIST | FILE | PATH)
		compopt -o default 2>/dev/null
		COMPREPLY=()
		return
		;;
	DICT) choices=$("$program" --dicts --timeout 1 2>/dev/null | sed 's/^name=\([^ ]*\).*/\1/') ;;
	*'|'*) choices=$(tr '|' '\n' <<<"$name" | grep '^[a-z]') ;;
	'') [[ $value != -* ]] || choices=$(grep -o -- '--[a-z][a-z-]*' <<<"$help") ;;
	esac
	value=${value##*,}
	mapfile -t COMPREPLY < <(compgen -P "${current%"$value"}" -W "$choices" -- "$value" | sort -u)
}

complete -F _ladderd_complete ladderctl ladderd
