extension WireValue where Self: FixedWidthInteger {
    package func write(to line: inout WireWriter) { line.put(word: String(self)) }
    package init(from line: inout WireReader) throws(GarbledLine) { self = try line.word { Self($0) } }
}

extension Int: WireValue {}
extension Int32: WireValue {}
extension UInt32: WireValue {}
extension UInt64: WireValue {}

extension WireValue where Self: RawRepresentable<String> {
    package func write(to line: inout WireWriter) { line.put(word: rawValue) }
    package init(from line: inout WireReader) throws(GarbledLine) { self = try line.word(as: Self.init(rawValue:)) }
}

extension Bool: WireValue {
    package func write(to line: inout WireWriter) { line.put(word: description) }
    package init(from line: inout WireReader) throws(GarbledLine) { self = try line.word { Bool($0) } }
}

/// Always finite, so that arithmetic on it is safe.
extension Double: WireValue {
    package func write(to line: inout WireWriter) { line.put(word: (isFinite ? self : 0).description) }

    package init(from line: inout WireReader) throws(GarbledLine) {
        self = try line.word { Double($0) }
        guard isFinite else { throw GarbledLine() }
    }
}

extension String: WireValue {
    package func write(to line: inout WireWriter) { line.put(text: self) }
    package init(from line: inout WireReader) throws(GarbledLine) { self = try line.text() }
}

extension Array: WireValue where Element: WireValue {
    package func write(to line: inout WireWriter) { line.put(list: self) }
    package init(from line: inout WireReader) throws(GarbledLine) { self = try line.list() }
}

extension Optional: WireValue where Wrapped: WireValue {
    package func write(to line: inout WireWriter) {
        line.put(word: self == nil ? "none" : "some")
        self?.write(to: &line)
    }

    package init(from line: inout WireReader) throws(GarbledLine) {
        switch try line.word() {
        case "none": self = .none
        case "some": self = .some(try Wrapped(from: &line))
        default: throw GarbledLine()
        }
    }
}
