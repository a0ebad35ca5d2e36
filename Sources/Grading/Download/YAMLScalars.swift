import CYAML
import Foundation
import Support

/// Goes through a YAML document's plain values without keeping it in memory.
enum YAMLScalars {
    private struct Level {
        let isMap: Bool
        /// How many keys and values, or items, have gone by.
        var count: Int = 0
        var key: String = ""
    }

    private static let maximumDepth: Int = 200

    /// `visit` gets each value with the keys and list positions that lead to it. A null is empty.
    static func read(_ text: String, label: String, visit: (_ path: [String], _ value: String) -> Void) throws(Failure)
    {
        let parser: UnsafeMutablePointer<yaml_parser_t> = .allocate(capacity: 1)
        let input: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: text.utf8.count + 1)
        _ = input.initialize(from: text.utf8)
        yaml_parser_initialize(parser)
        defer {
            yaml_parser_delete(parser)
            parser.deallocate()
            input.deallocate()
        }
        yaml_parser_set_input_string(parser, input.baseAddress, text.utf8.count)
        var levels: [Level] = []
        var anchored: [String: String] = [:]
        while true {
            var event: yaml_event_t = yaml_event_t()
            guard yaml_parser_parse(parser, &event) != 0, levels.count < maximumDepth else {
                let problem: String = parser.pointee.problem.map { String(cString: $0) } ?? "it is nested too deeply"
                throw .at(label, line: parser.pointee.problem_mark.line + 1, "This is not valid YAML: \(problem).")
            }
            defer { yaml_event_delete(&event) }
            var value: String?
            switch event.type {
            case YAML_STREAM_END_EVENT: return
            case YAML_MAPPING_START_EVENT, YAML_SEQUENCE_START_EVENT:
                levels.append(Level(isMap: event.type == YAML_MAPPING_START_EVENT))
                continue
            case YAML_MAPPING_END_EVENT, YAML_SEQUENCE_END_EVENT: levels.removeLast()
            case YAML_ALIAS_EVENT: value = anchored[String(cString: event.data.alias.anchor)]
            case YAML_SCALAR_EVENT:
                value = scalar(event)
                if let anchor = event.data.scalar.anchor { anchored[String(cString: anchor)] = value }
            default: continue
            }
            guard let level = levels.last else { continue }
            if level.isMap && level.count.isMultiple(of: 2) {
                levels[levels.count - 1].key = value ?? ""
            } else if let value {
                visit(levels.map { $0.isMap ? $0.key : String($0.count) }, value)
            }
            levels[levels.count - 1].count += 1
        }
    }

    private static func scalar(_ event: yaml_event_t) -> String {
        let text: String = String(
            decoding: UnsafeBufferPointer(start: event.data.scalar.value, count: event.data.scalar.length),
            as: UTF8.self)
        // Ruby writes some names with accents in base 64.
        if event.data.scalar.tag.map({ String(cString: $0) })?.hasSuffix("binary") == true {
            return Data(base64Encoded: text, options: .ignoreUnknownCharacters).flatMap(String.init(decodingFile:))
                ?? text
        }
        return event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && ["~", "null"].contains(text) ? "" : text
    }
}
