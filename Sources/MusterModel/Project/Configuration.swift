/// What people configure, in muster.json.
package struct Configuration: Hashable, Sendable {
    package struct Entry: Hashable, Sendable {
        package var name: String
        /// Whom the project covers: these roles, and the parties of these names. With neither, everybody.
        package var roles: Roles
        package var parties: [String] = []
        package var nouns: Nouns
        package var output: OutputLayout
        /// Whether the comments of the document's code blocks are read.
        package var readsComments: Bool = false
        /// Whether lower-case keywords count.
        package var includesInformal: Bool = false
        /// The globs of the files to search for citations, from the project's folder.
        package var code: [String] = []
        /// Addresses and names by which the code cites the document, beside its own.
        package var citedAs: [String] = []
        /// Whether a test's name has to be the id. In 0.1.0 it was enough that the name held the id's words.
        package var hasExactTestNames: Bool = false
        /// Whether a stub that nobody has touched is rewritten and removed. In 0.1.0 stubs were only added.
        package var stubsFollow: Bool = false

        package init(name: String, roles: Roles = [], nouns: Nouns = [:], output: OutputLayout) {
            self.name = name
            self.roles = roles
            self.nouns = nouns
            self.output = output
        }

        /// The roles and the parties, by name.
        package var scope: [String] {
            get { roles.members.map(\.rawValue) + parties }
            set {
                var seen: Set<String> = []
                roles = Roles(members: newValue.compactMap(Role.init))
                parties = newValue.filter { Role(rawValue: $0) == nil && seen.insert($0).inserted }
            }
        }
    }

    package var specifications: [Entry]
    /// The folder of templates that override the built-in ones.
    package var templates: String?
    package var product: Product = Product()
    package var repository: Repository?

    package init(specifications: [Entry] = [], templates: String? = nil) {
        self.specifications = specifications
        self.templates = templates
    }

    /// A specification's name stands in paths and in code, so it is an ASCII identifier.
    package static func isValid(name: String) -> Bool {
        let isIdentifier = name.utf8.allSatisfy { $0.isLetterOrDigit || $0 == "_" }
        return isIdentifier && name.first?.isLetter == true && name.utf8.count <= 100
    }

    /// Why `glob` cannot name files to search; nil where it can.
    package static func problem(withCode glob: String) -> String? {
        let leavesFolder = glob.hasPrefix("/") || glob.split(separator: "/").contains("..")
        guard leavesFolder || glob.isEmpty else { return nil }
        return "'\(glob)' is no path within the project's folder; write it from there, as in 'src/**/*.rs'"
    }

    package mutating func readComments(of name: String) {
        for index in specifications.indices where specifications[index].name == name {
            specifications[index].readsComments = true
        }
    }

    /// Adds a specification, out of the way of any other in the same package.
    package mutating func add(_ entry: Entry) {
        var entry = entry
        if specifications.contains(where: { $0.output.folder == entry.output.folder }) {
            entry.output.makeRoom(as: entry.name)
        }
        specifications.append(entry)
    }
}
