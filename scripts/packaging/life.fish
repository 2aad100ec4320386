# Completion for life. It reads life --help, so it knows the flags of any release.
function __life_commands
    life --help | sed -n '/^Commands/,/^$/p' | string replace -rf '^  ([a-z]+) +(.*)' '$1\t$2'
end

function __life_command
    set -l names (__life_commands | string replace -r '\t.*' '')
    for word in (commandline -opc)[2..-1]
        contains -- $word $names; and echo $word; and return 0
    end
    return 1
end

function __life_flags
    life (__life_command) --help | string replace -rf '^  ... (--[a-z-]+).*  +(.*)' '$1\t$2'
end

complete -c life -n 'not __life_command >/dev/null' -a '(__life_commands)'
complete -c life -n 'string match -q -- "-*" (commandline -ct)' -f -a '(__life_flags)'
