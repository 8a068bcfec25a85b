import MusterModel
import MusterSystem

/// How outputs name the documents that they are about.
package enum Version {
    /// A SPEC argument without its folders, which are no part of the input and so stay out of every output.
    package static func fileName(of operand: String) -> String {
        if operand == "-" { return "standard input" }
        guard let object = GitObject(operand), !Path.isAbsolute(operand) else { return Path.name(of: operand) }
        return "\(object.revision):\(Path.name(of: object.path))"
    }

    /// The name that each document gives itself, or its file's where that is missing or does not tell it from another.
    package static func names(of specifications: [Specification], from operands: [String]) -> [String] {
        zip(specifications, operands).map { specification, operand in
            let isShared = specifications.count { $0.name == specification.name } > 1
            return specification.name.isEmpty || isShared ? fileName(of: operand) : specification.name
        }
    }
}
