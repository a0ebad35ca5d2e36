import DeviceProtocol

nonisolated public struct TextField<Label: View>: _PrimitiveView {
    fileprivate var input: TextInput

    public init(
        _ title: some _TextLabel, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void = { _ in },
        onCommit: @escaping () -> Void = {}
    ) where Label == Text {
        input = TextInput(placeholder: title._text, text: text, onEditingChanged: onEditingChanged, onCommit: onCommit)
    }

    public init(_ title: some _TextLabel, text: Binding<String>, prompt: Text?) where Label == Text {
        input = TextInput(placeholder: prompt ?? title._text, label: title._text, text: text)
    }

    @MainActor public func _update(_ node: _ViewNode) { node.behaviour(FieldAdapter.self).update(input, node: node) }
}

nonisolated public struct SecureField<Label: View>: _PrimitiveView {
    private let input: TextInput

    public init(_ title: some _TextLabel, text: Binding<String>) where Label == Text {
        input = TextInput(placeholder: title._text, text: text, isSecure: true)
    }

    @MainActor public func _update(_ node: _ViewNode) { node.behaviour(FieldAdapter.self).update(input, node: node) }
}

private struct TextInput {
    let placeholder: Text
    var label: Text?
    let text: Binding<String>
    var isSecure: Bool = false
    var onEditingChanged: (Bool) -> Void = { _ in }
    var onCommit: () -> Void = {}
}

/// SwiftUI's field is a `UITextField` underneath, so there is one keyboard for both.
private final class FieldAdapter: NodeBehaviour {
    private let field: UITextField = UITextField()
    private var input: TextInput?
    private var submitActions: [() -> Void] = []

    init() {
        listen(to: .editingChanged) { $0.input?.text.wrappedValue = $0.field.text ?? "" }
        listen(to: .editingDidBegin) { $0.input?.onEditingChanged(true) }
        listen(to: .editingDidEnd) { $0.input?.onEditingChanged(false) }
        listen(to: .editingDidEndOnExit) { adapter in
            adapter.input?.onCommit()
            for action in adapter.submitActions.reversed() { action() }
        }
    }

    func update(_ newInput: TextInput, node: _ViewNode) {
        if input == nil { Embedding(field).attach(to: node) }
        input = newInput
        submitActions = node.environment.submitActions
        field.placeholder = newInput.placeholder.string
        field.accessibilityLabel = newInput.label?.string
        field.isSecureTextEntry = newInput.isSecure
        field.isEnabled = node.environment.isEnabled
        field.text = newInput.text.wrappedValue
    }

    func unmount() { Embedding(field).detach() }

    private func listen(to event: UIControl.Event, _ action: @escaping (FieldAdapter) -> Void) {
        field.addAction(UIAction { [weak self] _ in self.map(action) }, for: event)
    }
}

private struct SubmitEffect: ViewEffect {
    let action: () -> Void

    func apply(to node: _ViewNode) { node.childEnvironment.submitActions.append(action) }
}

extension EnvironmentValues {
    private enum SubmitActionsKey: EnvironmentKey {
        static var defaultValue: [() -> Void] { [] }
    }

    fileprivate var submitActions: [() -> Void] {
        get { self[SubmitActionsKey.self] }
        set { self[SubmitActionsKey.self] = newValue }
    }
}

extension View {
    nonisolated public func onSubmit(_ action: @escaping () -> Void) -> some View {
        effect(SubmitEffect(action: action))
    }
}
