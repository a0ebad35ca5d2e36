import Foundation
import Support
import Testing

struct InstallTests {
    static let install = "'\(Fixture.products)/install.sh'"

    @Test func aTarballInstallsWorksOnItsOwnAndLeavesNothingBehind() throws {
        let folder = try TemporaryFolder()
        let user = getuid() == 0 ? "setpriv --reuid=nobody --regid=$(id -g nobody) --clear-groups" : ""
        let run = try Shell(
            """
            DIST=. '\(Fixture.repository)/scripts/dist.sh' '\(Fixture.products)'
            tar -xf learn-*.tar.gz
            DESTDIR="$PWD/staged" PREFIX='/my tools' learn-*/install.sh
            mv 'staged/my tools' . && rm -r learn-* staged && chmod -R a-w 'my tools'
            find 'my tools' -type l | sort
            mkdir -m 777 work && cd work
            \(user) env XDG_CACHE_HOME="$PWD/cache" PATH="$HOME/my tools/bin:/usr/bin:/bin" sh -ec '
                learn doctor
                learn lesson new hw --assignment && learn check hw/solution --lesson hw
                echo quit | learn start'
            cd .. && chmod -R u+w 'my tools' && find 'my tools/share' -type f -size +0 | wc -l
            'my tools/lib/learn/install.sh' --uninstall
            echo "left: $(find 'my tools' ! -type d)."
            """, in: folder.path)
        #expect(run.status == 0, "\(run.output)")
        #expect(
            run.output.lines.filter { $0.hasPrefix("my tools/") } == [
                "my tools/bin/learn", "my tools/lib/learn/toolchain",
            ])
        #expect(
            ["learn is ready.", "Passed. 4 of 4 points.", "4", "left: ."].allSatisfy(run.output.lines.contains),
            "\(run.output)")
    }

    @Test func aToolchainThatMovedOrChangedGetsTheCommandThatMendsIt() throws {
        let folder = try TemporaryFolder()
        try #require(try Shell("PREFIX=tools \(Self.install)", in: folder.path).status == 0)
        let needs = try (folder.path / "tools/lib/learn/needs").readText()
        func start(after change: String) throws -> Shell {
            try (folder.path / "tools/lib/learn/needs").write(needs)
            return try Shell("sed -i '\(change)' tools/lib/learn/needs; tools/bin/learn --version", in: folder.path)
        }
        var message = ""
        for (change, cause) in [
            ("1s/^/1/", "swift-frontend has changed"), ("s/libyaml/libgone/", "a library that learn needs has gone"),
            ("1s, /, /gone/,", "swift-frontend is missing"),
        ] {
            let run = try start(after: change)
            #expect(run.status == 3 && run.output.contains(cause), "\(run.output)")
            message = run.output
        }
        let cure = try #require(message.trimmed.lines.last)
        let mended = try Shell(
            "ln -sfn /gone tools/lib/learn/toolchain; \(cure); tools/bin/learn --version", in: folder.path)
        #expect(mended.output.hasSuffix("learn \(Installation.version)\n"), "\(mended.output)")
        #expect((folder.path / "tools/lib/learn/toolchain").kind == .folder)
    }

    @Test(arguments: ["bin/learn", "lib/learn/notes"], ["", "--uninstall"])
    func anotherProgramsFilesAreLeftAlone(file: String, flag: String) throws {
        let folder = try TemporaryFolder([file: "theirs"])
        let run = try Shell("PREFIX=. \(Self.install) \(flag)", in: folder.path)
        #expect(try run.status == 2 && folder.path.contents() == [file: Data("theirs".utf8)], "\(run.output)")
    }
}
