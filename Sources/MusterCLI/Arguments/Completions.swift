/// Shell completion scripts, made from the commands' syntax.
enum Completions {
    static func bash(_ commands: [any Command.Type]) -> String {
        let names = commands.map { $0.name }.joined(separator: " ")
        return """
            # bash completion for muster
            _muster_offer() {
                # Without mapfile, which the bash 3.2 of macOS lacks.
                local word
                while IFS= read -r word; do
                    [[ -z $word ]] || COMPREPLY+=("$word")
                done <<<"$(compgen "$@" -- "${COMP_WORDS[COMP_CWORD]}")"
            }

            _muster() {
                local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}
                COMPREPLY=()
                if ((COMP_CWORD == 1)); then
                    _muster_offer -W '\(names) help --help --version'
                    return
                fi
                case ${COMP_WORDS[1]} in
                help) _muster_offer -W '\(names)' ;;
            \(commands.map(bashCase).joined(separator: "\n"))
                esac
            }

            complete -o filenames -F _muster muster

            """
    }

    private static func bashCase(for command: any Command.Type) -> String {
        func offer(_ kind: ValueKind) -> String {
            switch kind {
            case .text: ":"
            case .file: "_muster_offer -f"
            case .folder: "_muster_offer -d"
            case .choice(let words), .suggestion(let words): "_muster_offer -W '\(words.joined(separator: " "))'"
            }
        }
        let syntax = command.syntax
        let values = syntax.options.compactMap { option in
            let names = (option.shortName.map { $0 + "|" } ?? "") + option.name
            return option.value.map { "\(names):*) \(offer($0.kind)) ;;" }
        }
        let options = "*:-*) \(offer(.choice(syntax.options.map(\.name) + ["--help"]))) ;;"
        let operands = "*) \(offer(syntax.completableKind)) ;;"
        let patterns = values.map { $0.split(separator: "|").joined(separator: ":*|") } + [options, operands]
        let body = ["case $previous:$current in"] + patterns + ["esac", ";;"]
        return "    \(command.name))" + body.map { "\n        " + $0 }.joined()
    }

    static func zsh(_ commands: [any Command.Type]) -> String {
        """
        #compdef muster

        _muster() {
            local -a subcommands=(
        \(commands.map { "        '\($0.name):\(zshText($0.syntax.summary))'" }.joined(separator: "\n"))
                'help:Show the help of a command'
            )
            if ((CURRENT == 2)); then
                _describe command subcommands
                return
            fi
            shift words
            ((CURRENT--))
            case $words[1] in
            help) _describe command subcommands ;;
        \(commands.map(zshCase).joined(separator: "\n"))
            esac
        }

        if [[ $funcstack[1] == _muster ]]; then _muster "$@"; else compdef _muster muster; fi

        """
    }

    private static func zshCase(for command: any Command.Type) -> String {
        func action(_ kind: ValueKind) -> String {
            switch kind {
            case .text: " "
            case .file: "_files"
            case .folder: "_files -/"
            case .choice(let words), .suggestion(let words): "(\(words.joined(separator: " ")))"
            }
        }
        let syntax = command.syntax
        let options = (syntax.options + [.flag("--help", help: "show the help")]).flatMap { option in
            let value = option.value.map { ":value:\(action($0.kind))" } ?? ""
            return [option.shortName, option.name].compactMap { name in
                name.map { "\(option.isRepeatable ? "*" : "")\($0)[\(zshText(option.help))]\(value)" }
            }
        }
        var operands = syntax.operands.prefix { !$0.count.repeats }.map { ":\($0.name):\(action($0.kind))" }
        // From an operand that repeats onwards, a word's position does not say which operand it is.
        if operands.count < syntax.operands.count { operands.append("*:argument:\(action(syntax.completableKind))") }
        let specifications = (options + operands).map { " \\\n            '\($0)'" }.joined()
        return "    \(command.name))\n        _arguments\(specifications)\n        ;;"
    }

    /// Text for a description inside single quotes.
    private static func zshText(_ text: String) -> String {
        text.map { $0 == "'" ? "'\\''" : "[]:".contains($0) ? "\\\($0)" : String($0) }.joined()
    }
}

extension Syntax {
    /// The first of its operands' kinds for which a shell has something to offer.
    fileprivate var completableKind: ValueKind { operands.first { $0.kind != .text }?.kind ?? .text }
}
