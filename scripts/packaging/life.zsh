#compdef life
# Completion for life. It reads life --help, so it knows the flags of any release.
local -a subcommands flags chosen
subcommands=(${(f)"$($words[1] --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\)  *\(.*\)/\1:\2/p')"})
local -a names=(${subcommands%%:*}) before=(${words[2,CURRENT-1]})
chosen=(${before:*names})
if [[ $PREFIX == -* ]]; then
	flags=(${(f)"$($words[1] $chosen[1] --help | sed -n 's/^  ... \(--[a-z-]*\).*   *\(.*\)/\1:\2/p')"})
	_describe flag flags
else
	(($#chosen)) || _describe command subcommands
	_files
fi
