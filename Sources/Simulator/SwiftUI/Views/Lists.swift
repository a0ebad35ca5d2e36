import DeviceProtocol

nonisolated public struct Form<Content: View>: _PrimitiveView {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    @MainActor public func _update(_ node: _ViewNode) { node.stack(.vertical, content) }
}

nonisolated public struct List<SelectionValue: Hashable, Content: View>: _PrimitiveView {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) where SelectionValue == Never { self.content = content() }

    @MainActor public func _update(_ node: _ViewNode) { node.stack(.vertical, content) }
}

extension List where SelectionValue == Never {
    nonisolated public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        content = ForEach(data, id: id, content: rowContent)
    }

    nonisolated public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
        content = ForEach(data, content: rowContent)
    }

    nonisolated public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
    where Content == ForEach<Range<Int>, Int, Row> {
        content = ForEach(data, content: rowContent)
    }

    nonisolated public init<C: MutableCollection & RandomAccessCollection, Row: View>(
        _ data: Binding<C>, @ViewBuilder rowContent: @escaping (Binding<C.Element>) -> Row
    ) where C.Element: Identifiable, Content == ForEach<[(C.Index, C.Element.ID)], C.Element.ID, Row> {
        content = ForEach(data, content: rowContent)
    }
}

nonisolated public struct Section<Parent: View, Content: View, Footer: View>: _PrimitiveView {
    private let header: Parent
    private let content: Content
    private let footer: Footer

    public init(header: Parent = EmptyView(), footer: Footer = EmptyView(), @ViewBuilder content: () -> Content) {
        self.header = header
        self.content = content()
        self.footer = footer
    }

    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer
    ) {
        self.init(header: header(), footer: footer(), content: content)
    }

    public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) where Footer == EmptyView {
        self.init(header: header(), footer: EmptyView(), content: content)
    }

    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) where Parent == EmptyView {
        self.init(header: EmptyView(), footer: footer(), content: content)
    }

    public init(_ title: some _TextLabel, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {
        self.init(header: title._text, footer: EmptyView(), content: content)
    }

    @MainActor public func _update(_ node: _ViewNode) { node.stack(.vertical, header, content, footer) }
}
