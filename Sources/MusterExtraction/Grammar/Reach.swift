/// How many tokens a rule looks across. Each bound is wider than ordinary prose needs, and is there so that a sentence
/// of any length costs time in proportion to its length.
enum Reach {
    /// From ")" back to its "(".
    static var parenthesis: Int { 60 }
    /// From "It is RECOMMENDED" to its "that".
    static var postponedClause: Int { 10 }
    /// From a subject's noun to its verb, in "that the lid of a full kettle be shut".
    static var subjectModifier: Int { 12 }
    /// A remark between two commas.
    static var remark: Int { 15 }
    /// The words before the noun in a party's name.
    static var name: Int { 6 }
    /// From a pronoun back to another party that it could stand for.
    static var antecedent: Int { 40 }
    /// From "on" or "upon" to the end of what happens.
    static var event: Int { 100 }
    /// From a passive verb to its "by".
    static var agent: Int { 40 }
}
