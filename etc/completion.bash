# Bash completion for ladderctl and ladderd. The flags come from their --help.

_ladderd_complete() {
	local program=$1 current=$2 previous=$3 choices=
	case $previous in
	-f | --file | --common | --hidden | -s | --socket | --config)
		compopt -o default
		return
		;;
	-c) [[ $program != *ladderd ]] || { compopt -o default; return; } ;;
	-d | --dict)
		choices=$("$program" --dicts --timeout 1 2>/dev/null | sed 's/^name=\([^ ]*\).*/\1/')
		;;
	--format) choices='auto lines tokens table json yaml hunspell sgb' ;;
	--capitalized) choices='keep skip' ;;
	--accents) choices='keep strip' ;;
	--casing) choices='default turkish' ;;
	--moves) choices='change add-remove anagram' ;;
	--header | --optional) choices='yes no' ;;
	esac
	if [[ -z $choices && $current == -* ]]; then
		choices="$("$program" --help | grep -o -- '--[a-z][a-z-]*' | sort -u) --help --version"
	fi
	mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current" | sort -u)
}

complete -F _ladderd_complete ladderctl ladderd
