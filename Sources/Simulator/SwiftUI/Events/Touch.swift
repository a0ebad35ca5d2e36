import DeviceProtocol

private struct TapEffect: ViewEffect {
    let action: () -> Void

    func apply(to node: _ViewNode) {
        let isEnabled: Bool = node.environment.isEnabled
        node.drawAs { Widget(.button, children: $0, isEnabled: isEnabled) { _ in action() } }
    }
}

/// Changes what the content shows, and nothing else.
struct DrawingEffect: ViewEffect {
    let draw: ([Widget]) -> [Widget]

    func apply(to node: _ViewNode) { node.draw = draw }
}

extension View {
    nonisolated public func onTapGesture(perform action: @escaping () -> Void) -> some View {
        effect(TapEffect(action: action))
    }

    nonisolated public func allowsHitTesting(_ enabled: Bool) -> some View {
        effect(DrawingEffect { enabled ? $0 : $0.untouchable })
    }

    nonisolated public func hidden() -> some View { opacity(0) }

    nonisolated public func opacity(_ opacity: Double) -> some View { effect(DrawingEffect { opacity > 0 ? $0 : [] }) }

    nonisolated public func accessibilityLabel(_ label: Text) -> some View {
        effect(
            DrawingEffect { content in
                var labelled: [Widget] = content
                if !labelled.isEmpty { labelled[0].accessibilityLabel = label.string }
                return labelled
            })
    }

    nonisolated public func accessibilityLabel(_ label: some _TextLabel) -> some View {
        accessibilityLabel(label._text)
    }
}
