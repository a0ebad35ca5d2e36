import Foundation
import Project
import Support
import Testing

struct FindingTests {
    private func paths(_ files: [String: String], at inner: String = "") throws -> [String] {
        let folder = try TemporaryFolder(files)
        return try withExtendedLifetime(folder) { try SourceFinder.sources(in: folder.path / inner).map(\.path) }
    }

    @Test func takesTheAppTargetsFilesFromClassicGroups() throws {
        let project = xcodeProject(
            objects: """
                MAIN = { children = (GROUP, MAIN); };
                GROUP = { children = (A, B, C, D); path = "My App"; sourceTree = "<group>"; };
                A = { path = view.swift; }; B = { path = ../Shared/Model.swift; };
                C = { path = Top.swift; sourceTree = SOURCE_ROOT; }; D = { path = ../../../Outside.swift; };
                FA = { fileRef = A; }; FB = { fileRef = B; }; FC = { fileRef = C; }; FD = { fileRef = D; };
                SOURCES = { isa = PBXSourcesBuildPhase; files = (FA, FB, FC, FD); };
                """, target: "buildPhases = (SOURCES);")
        let found = try paths([
            "x/A.xcodeproj/project.pbxproj": project, "x/My App/View.swift": "1", "x/My App/Stray.swift": "2",
            "x/Shared/Model.swift": "3", "x/Top.swift": "4", "Outside.swift": "5",
            "x/Old/Top.swift": "6", "x/Old/Model.swift": "7",
        ])
        #expect(found == ["Outside.swift", "x/My App/View.swift", "x/Shared/Model.swift", "x/Top.swift"])
    }

    @Test func takesASynchronisedFolderWithoutItsExceptions() throws {
        let found = try paths([
            "A.xcodeproj/project.pbxproj": synchronisedProject(), "App/One.swift": "1", "App/Deep/Two.swift": "2",
            "App/Excluded.swift": "3", "Widget/Four.swift": "4",
        ])
        #expect(found == ["App/Deep/Two.swift", "App/One.swift"])
    }

    @Test func prefersTheProjectThatIsNotACopy() throws {
        let found = try paths([
            "A copy/A.xcodeproj/project.pbxproj": synchronisedProject(), "A copy/App/One.swift": "1",
            "A/A.xcodeproj/project.pbxproj": synchronisedProject(), "A/App/One.swift": "2",
        ])
        #expect(found == ["A/App/One.swift"])
    }

    @Test(arguments: ["<<<<<<< HEAD", "{ objects = " + String(repeating: "(", count: 200_000)])
    func fallsBackToTheFilesWhereTheProjectIsDamaged(text: String) throws {
        #expect(try paths(["A.xcodeproj/project.pbxproj": text, "App/One.swift": "1"]) == ["App/One.swift"])
    }

    @Test func leavesOutTestsPodsAndCopiesWithoutAProject() throws {
        let found = try paths([
            "View.swift": "1", "View copy.swift": "2", "View 2.swift": "3", "Step 2.swift": "4",
            "AppTests/T.swift": "5",
            "Pods/P.swift": "6", "Spec.swift": "import XCTest\n", "Package.swift": "7", "z/View.swift": "1",
        ])
        #expect(found == ["Step 2.swift", "View.swift"])
    }

    @Test func findsAPlaygroundAppAndItsSettings() throws {
        let folder = try TemporaryFolder([
            "My.swiftpm/Package.swift": "// swift-tools-version: 6.0\n", "My.swiftpm/A.swift": "", "Notes.swift": "",
        ])
        let project = try Project(at: folder.path)
        #expect(project.files.map(\.source.path) == ["My.swiftpm/A.swift"])
        #expect(project.settings.isSwift6)
    }
}

func xcodeProject(objects: String, target: String, settings: String = "") -> String {
    """
    // !$*UTF8*$!
    { rootObject = ROOT /* Project object */; objects = {
    ROOT = { mainGroup = MAIN; targets = (TESTS, APP); };
    TESTS = { productType = "com.apple.product-type.bundle.unit-test"; };
    APP = { productType = "com.apple.product-type.application"; buildConfigurationList = LIST; \(target) };
    LIST = { buildConfigurations = (DEBUG); };
    DEBUG = { name = Debug; buildSettings = { \(settings) }; };
    \(objects)
    }; }
    """
}

/// Its app is the folder `App`, without `Excluded.swift`.
func synchronisedProject(settings: String = "") -> String {
    xcodeProject(
        objects: """
            MAIN = { children = (FOLDER); };
            FOLDER = { path = App; exceptions = (EXCEPT); };
            EXCEPT = { target = APP; membershipExceptions = (Excluded.swift); };
            """, target: "fileSystemSynchronizedGroups = (FOLDER);", settings: settings)
}
