import Foundation
import Support
import Testing

struct CommandsPageTests {
    @Test func thePageMatchesTheTableOfCommands() throws {
        let file = Fixture.repository / "docs/commands.md"
        let sections = try file.readText().components(separatedBy: "\n## ")
        let current =
            "Commands\n\n`make commands-page` generates this section.\n\n"
            + (try LearnProcess("manual", "--markdown").output)
        try #require(sections.count { $0.hasPrefix("Commands\n") } == 1)
        let page = sections.map { $0.hasPrefix("Commands\n") ? current : $0 }.joined(separator: "\n## ")
        if ProcessInfo.processInfo.environment["LEARN_WRITE_COMMANDS_PAGE"] != nil { try file.write(page) }
        #expect((try file.readText() == page) == true, "Run `make commands-page`.")
    }
}
