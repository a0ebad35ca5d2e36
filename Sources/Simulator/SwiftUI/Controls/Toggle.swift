import DeviceProtocol

nonisolated public struct Toggle<Label: View>: _PrimitiveView {
    private let isOn: Binding<Bool>
    private let label: Label

    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        self.isOn = isOn
        self.label = label()
    }

    public init(_ title: some _TextLabel, isOn: Binding<Bool>) where Label == Text {
        self.init(isOn: isOn) { title._text }
    }

    @MainActor public func _update(_ node: _ViewNode) {
        let value: Bool = isOn.wrappedValue
        let isEnabled: Bool = node.environment.isEnabled
        node.declare(label)
        node.drawAs {
            Widget(.toggle(isOn: value), children: $0, isEnabled: isEnabled) { _ in isOn.wrappedValue = !value }
        }
    }
}
