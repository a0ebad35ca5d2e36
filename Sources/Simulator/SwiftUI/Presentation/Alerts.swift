import DeviceProtocol

public enum Visibility: Sendable {
    case automatic, visible, hidden
}

/// The inside of an alert or a confirmation dialog. Any button closes it.
nonisolated private struct AlertContent: _PrimitiveView {
    let kind: Layer.Kind
    let title: Text?
    let message: any View
    let actions: any View

    @MainActor func _update(_ node: _ViewNode) {
        node.declare(title, key: 0)
        node.declare(message, key: 1)
        node.declare(actions, key: 2)
        node.draw = { [kind, weak node] content in
            var hasCancel: Bool = false
            node?.visit { hasCancel = hasCancel || $0.buttonRole == .cancel }
            let hasButton: Bool = content.contains { $0.kind == .button }
            let supplied: String? = kind == .dialog ? (hasCancel ? nil : "Cancel") : (hasButton ? nil : "OK")
            let extra: [Widget] = supplied.map { [Widget(.button, children: Widget.text($0)) { _ in }] } ?? []
            return (content + extra).transformed { widget in
                guard widget.kind == .button, let action = widget.handler else { return }
                widget.handler = { input in
                    node?.host?.dismiss()
                    action(input)
                }
            }
        }
    }
}

extension View {
    nonisolated public func alert<A: View, M: View>(
        _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A,
        @ViewBuilder message: () -> M = { EmptyView() }
    ) -> some View {
        presenting(AlertContent(kind: .alert, title: title, message: message(), actions: actions()), isPresented)
    }

    nonisolated public func alert<A: View, M: View>(
        _ title: some _TextLabel, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A,
        @ViewBuilder message: () -> M = { EmptyView() }
    ) -> some View {
        alert(title._text, isPresented: isPresented, actions: actions, message: message)
    }

    nonisolated public func confirmationDialog<A: View, M: View>(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> A, @ViewBuilder message: () -> M = { EmptyView() }
    ) -> some View {
        let shown: Text? = titleVisibility == .visible ? title : nil
        return presenting(
            AlertContent(kind: .dialog, title: shown, message: message(), actions: actions()), isPresented)
    }

    nonisolated public func confirmationDialog<A: View, M: View>(
        _ title: some _TextLabel, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> A, @ViewBuilder message: () -> M = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            title._text, isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }

    nonisolated private func presenting(_ content: AlertContent, _ isPresented: Binding<Bool>) -> some View {
        effect(PresentationEffect(content.kind, isPresented: isPresented) { content })
    }
}
