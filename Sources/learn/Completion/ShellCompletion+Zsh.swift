extension ShellCompletion {
    /// Works both from a folder of `fpath` and when sourced.
    var zsh: String {
        let menus: [String] =
            ["2:*) \(menu(firstWords + [("--help", "List the commands"), ("--version", "Print the version")]))"]
            + families.map { "3:\($0)\\ *) \(menu(secondWords(of: $0)))" }
        return """
            #compdef learn
            # Completion for learn, written by `learn completion zsh`.
            _learn() {
                local -a choices
                case "$CURRENT:${words[2]} ${words[3]} " in
            \((menus + CommandSpec.all.map(branch)).map { "    \($0) ;;" }.joined(separator: "\n"))
                esac
            }
            if [[ $funcstack[1] == _learn ]]; then _learn "$@"; else compdef _learn learn; fi

            """
    }

    private func menu(_ choices: [Choice]) -> String {
        "choices=(\(choices.map { "\n        " + shellWord("\($0):\($1)") }.joined()))\n        _describe command choices"
    }

    private func branch(_ command: CommandSpec) -> String {
        let specs: [String] =
            options(of: command).map { option in
                let summary: String = option.summary.map { "[]:\\".contains($0) ? "\\\($0)" : "\($0)" }.joined()
                return "--\(option.name)\(option.value == nil ? "" : "=")[\(summary)]"
                    + (option.value.map(argument) ?? "")
            } + [command.operand].compactMap { $0.map(argument) }
        let count: Int = command.words.count
        return
            "<->:\(shellWord(command.name + " "))*)\n        shift \(count) words\n        (( CURRENT -= \(count) ))\n"
            + "        _arguments" + specs.map { " \\\n            " + shellWord($0) }.joined()
    }

    private func argument(_ placeholder: String) -> String {
        let values: Values = values(for: placeholder)
        let words: String = values.words.joined(separator: " ")
        let action: String =
            switch values.paths {
            case .none: words.isEmpty ? " " : "(\(words))"
            case .folders: words.isEmpty ? "_files -/" : "{compadd \(words) || _files -/}"
            case .files: "_files"
            }
        return ":\(placeholder):\(action)"
    }
}
