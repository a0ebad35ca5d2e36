@MainActor @preconcurrency
public protocol UIViewControllerRepresentable: View where Body == Never {
    associatedtype UIViewControllerType: UIViewController
    associatedtype Coordinator = Void
    typealias Context = UIViewControllerRepresentableContext<Self>

    func makeUIViewController(context: Context) -> UIViewControllerType
    func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
    static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator)
    func makeCoordinator() -> Coordinator
}

@MainActor @preconcurrency
public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
    public let coordinator: Representable.Coordinator
    public let environment: EnvironmentValues

    public var transaction: Transaction { Transaction() }
}

extension UIViewControllerRepresentable where Coordinator == Void {
    public func makeCoordinator() -> Coordinator { () }
}

extension UIViewControllerRepresentable {
    public var body: Never { fatalError("body() should not be called on \(Self.self).") }

    public static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator) {
        Recorder.defaultRan()
    }

    public func _update(_ node: _ViewNode) {
        node.behaviour(RepresentableLifeCycle<Self, UIViewControllerType, Coordinator>.self).update(
            self, node: node,
            steps: .init(
                noun: "UIViewController", makeCoordinator: { makeCoordinator() },
                make: { makeUIViewController(context: Context(coordinator: $0, environment: $1)) },
                update: { updateUIViewController($0, context: Context(coordinator: $1, environment: $2)) },
                dismantle: { Self.dismantleUIViewController($0, coordinator: $1) }, embed: { Embedding($0) }))
    }
}
