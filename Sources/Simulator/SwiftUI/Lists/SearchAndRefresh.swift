import DeviceProtocol

/// Accepted, not drawn.
public enum SearchFieldPlacement: Sendable {
    public enum NavigationBarDrawerDisplayMode: Sendable {
        case automatic, always
    }

    case automatic, toolbar, sidebar, navigationBarDrawer

    public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self { .navigationBarDrawer }
}

extension View {
    nonisolated public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some _TextLabel = "Search"
    ) -> some View {
        let field: TextInput = TextInput(
            placeholder: prompt._text, label: Text(verbatim: "Search"), text: text, trigger: .search)
        return VStack { TupleView<(TextInput, Self)>(views: [field, self]) }
    }

    nonisolated public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View
    {
        effect(DrawingEffect { $0 + [.standIn("Pull to refresh", identity: 0) { Task { await action() } }] })
    }
}
