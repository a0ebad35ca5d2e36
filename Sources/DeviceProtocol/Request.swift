/// What `learn` asks of the device. It never says what is expected.
package enum Request: Codable, Sendable, Equatable {
    /// Loads the app and runs it until it is idle. The seed drives the app's own random numbers.
    case launch(library: String, conditions: [Condition], seed: UInt64)
    case perform(Action)
    /// Asks for the live states and controllers.
    case inspect(withThumbnails: Bool)
}

/// How the phone differs from its defaults.
package enum Condition: String, Codable, Sendable, CaseIterable {
    case noCamera = "no camera"
    case slowPhotos = "slow photos"
    case saveDenied = "save denied"
}

/// Something that a person does to the phone.
package enum Action: Codable, Sendable, Hashable {
    case tap(Element.ID)
    case type(String, into: Element.ID)
    case slide(Element.ID, fraction: Double)
    case submit
    case pick(photos: [Int])
    case cancel
    case swipeDown
    case back
    case wait(seconds: Double)
    /// Pushes the view that a lesson compiled in beside the app, as UIKit code would.
    case pushProbe
}

/// Facts about the device that both processes rely on.
package enum DeviceConstants {
    /// The descriptor that carries requests and messages, one JSON value a line.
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
