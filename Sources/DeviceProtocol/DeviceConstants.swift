/// Facts about the device that both processes rely on.
package enum DeviceConstants {
    /// The descriptor that carries requests and messages, one `WireValue` a line.
    package static let channel: Int32 = 3
    /// The C symbol through which the device starts an app.
    package static let entrySymbol: String = "learn_app_main"
    /// The module that an app is compiled as.
    package static let moduleName: String = "LearnerApp"
    /// What the library's photos show. A photo's number is its place here, counted from 1.
    package static let photoNames: [String] = [
        "sunset", "forest", "sailing boat", "night sky", "flower", "mountain", "balloon", "lighthouse",
    ]
    /// How many of the app's frames are read from a crash.
    package static let maximumFrames: Int = 32
    /// The CPU time that the launch, or one action, may take.
    package static let cpuSecondsPerAction: Int = 2
}
