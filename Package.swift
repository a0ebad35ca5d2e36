// swift-tools-version: 6.1
import Foundation
import PackageDescription

/// `swiftc` may be a link or a proxy, so it is asked for its real folders.
func resourceFolder() -> String {
    let process: Process = Process()
    let output: Pipe = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["swiftc", "-print-target-info"]
    process.standardOutput = output
    guard (try? process.run()) != nil,
        let info = try? JSONSerialization.jsonObject(with: output.fileHandleForReading.readDataToEndOfFile()),
        let paths = (info as? [String: Any])?["paths"] as? [String: Any],
        let resources = paths["runtimeResourcePath"] as? String
    else { fatalError("`swiftc -print-target-info` failed. Is swiftc on PATH?") }
    return resources
}

let swiftResources: String = resourceFolder()
/// The toolchain's own SwiftSyntax.
let hostLibraries: String = swiftResources + "/host"
let strictness: [SwiftSetting] =
    Context.environment["LEARN_WARNINGS_AS_ERRORS"] == nil ? [] : [.unsafeFlags(["-warnings-as-errors"])]
/// A short-lived process spends much of its time looking generic types up by name, unless they are built directly.
let quickStart: [SwiftSetting] = [
    .unsafeFlags(["-Xfrontend", "-disable-concrete-type-metadata-mangled-name-accessors"])
]
let toolSettings: [SwiftSetting] = strictness + quickStart + [.unsafeFlags(["-I", hostLibraries])]
let syntaxLinkage: [LinkerSetting] = [.unsafeFlags(["-L", hostLibraries])] + searching(["linux", "host"])

/// An install finds Swift's libraries through its `toolchain` link, so that it can follow a toolchain that moves.
func searching(_ folders: [String]) -> [LinkerSetting] {
    let paths: [String] = ["$ORIGIN/toolchain/lib/swift", swiftResources].flatMap { root in
        folders.map { "\(root)/\($0)" }
    }
    return [.unsafeFlags(["-no-toolchain-stdlib-rpath"] + paths.flatMap { ["-Xlinker", "-rpath", "-Xlinker", $0] })]
}

/// Library evolution hides a framework's own imports, so apps compile against the framework modules alone.
/// Swift 5 apps may call main-actor API from other threads without trapping, as they can on iOS.
let frameworkSettings: [SwiftSetting] = [
    .unsafeFlags(["-enable-library-evolution"]), .enableUpcomingFeature("InternalImportsByDefault"),
    .unsafeFlags(["-disable-dynamic-actor-isolation"]),
]

func tool(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
    .target(name: name, dependencies: dependencies, swiftSettings: toolSettings)
}

func framework(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
    .target(
        name: name, dependencies: dependencies, path: "Sources/Simulator/\(name)",
        swiftSettings: strictness + quickStart + frameworkSettings)
}

func system(_ name: String) -> Target {
    .systemLibrary(name: name, path: "Sources/CLibraries/\(name)")
}

let package: Package = Package(
    name: "learn",
    products: [
        .executable(name: "learn", targets: ["learn"]),
        .executable(name: "learn-device", targets: ["learn-device"]),
    ],
    targets: [
        .executableTarget(
            name: "learn", dependencies: ["Tutor", "Grading", "Authoring"], swiftSettings: toolSettings,
            linkerSettings: syntaxLinkage),
        tool("Tutor", ["Presentation"]),
        tool("Grading", ["Presentation", "CYAML"]),
        tool("Authoring", ["Presentation", "CArchive"]),
        tool("Presentation", ["Checking", "Terminal"]),
        tool("Checking", ["Curriculum", "Compiler", "Device"]),
        tool("Curriculum", ["Script", "CYAML"]),
        tool("Script", ["DeviceProtocol", "Support"]),
        tool("Compiler", ["Project", "Sandbox", "DeviceProtocol"]),
        tool("Project", ["Sandbox", "CArchive"]),
        tool("Device", ["DeviceProtocol", "Sandbox"]),
        tool("DeviceProtocol", []),
        tool("Sandbox", ["Support", "CSpawn", "CSeccomp"]),
        tool("Terminal", ["Support", "CEditLine", "CMarkdown"]),
        tool("Support", ["CDigest"]),

        .executableTarget(
            name: "learn-device", dependencies: ["Phone", "CDeviceHooks"], path: "Sources/Simulator/learn-device",
            swiftSettings: strictness + quickStart + [.unsafeFlags(["-disable-dynamic-actor-isolation"])],
            // An app's library names no libraries of its own, so this process supplies all that it may use.
            linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])] + searching(["linux"])
                + ["swiftSwiftOnoneSupport", "swiftSynchronization", "swiftRegexBuilder"].map { .linkedLibrary($0) }),
        .target(name: "CDeviceHooks", path: "Sources/Simulator/CDeviceHooks"),
        framework(
            "Phone",
            ["SwiftUI", "PhotosUI", "CoreImage", "CoreData", "AVFoundation", "MessageUI", "SafariServices", "WebKit"]),
        framework("AVFoundation", ["PhoneRuntime"]),
        framework("CoreData", ["SwiftUI"]),
        framework("CoreImage", ["UIKit"]),
        framework("MessageUI", ["UIKit"]),
        framework("SafariServices", ["UIKit"]),
        framework("WebKit", ["UIKit"]),
        framework("Photos", ["UIKit"]),
        framework("PhotosUI", ["Photos", "SwiftUI"]),
        framework("SwiftUI", ["UIKit", "Combine"]),
        framework("UIKit", ["PhoneRuntime", "CImageCodecs"]),
        framework("Combine", ["PhoneRuntime"]),
        framework("PhoneRuntime", ["FoundationExport", "DeviceProtocol"]),
        .target(
            name: "FoundationExport", path: "Sources/Simulator/FoundationExport",
            swiftSettings: [.unsafeFlags(["-enable-library-evolution", "-suppress-warnings"])]),

        .target(name: "CSpawn", path: "Sources/CLibraries/CSpawn"),
        system("CArchive"), system("CDigest"), system("CEditLine"), system("CImageCodecs"), system("CMarkdown"),
        system("CSeccomp"),
        system("CYAML"),
    ]
)

// The copy of the source that an install carries has no tests.
if FileManager.default.fileExists(atPath: Context.packageDirectory + "/Tests") {
    package.targets.append(
        .testTarget(
            name: "LearnTests", dependencies: ["Tutor", "Grading", "Authoring"], exclude: ["Samples"],
            swiftSettings: toolSettings + [.unsafeFlags(["-Onone"])], linkerSettings: syntaxLinkage))
}

// SwiftPM recompiles a module only when one that it names has changed, yet a struct's layout also rests on the modules
// below those. So each target names all that it reaches.
@MainActor func modules(below name: String) -> Set<String> {
    let direct: [String] = (package.targets.first { $0.name == name }?.dependencies ?? []).compactMap { dependency in
        if case .byNameItem(let name, _) = dependency { name } else { nil }
    }
    return direct.reduce(Set(direct)) { $0.union(modules(below: $1)) }
}

for (target, names) in package.targets.map({ ($0, modules(below: $0.name)) }) {
    target.dependencies = names.sorted().map { .target(name: $0) }
}
