import MusterCodecs
import MusterModel

package enum AnswersFile: StoredFile {
    package static var name: String { "muster.answers.json" }
    package static var formatVersion: Int { 2 }

    package static func decode(_ bytes: [UInt8]) throws(Diagnostic) -> [String: Answers] {
        let root = try root(of: bytes)
        try root.allowKeys("formatVersion", "specs")
        var specifications: [String: Answers] = [:]
        for specification in try root["specs"]?.members() ?? [] {
            var answers: Answers = [:]
            for member in try specification.members() {
                answers[try member.requirementID(member.key)] = try answer(member)
            }
            specifications[specification.key] = answers
        }
        return specifications
    }

    /// What a role's own answer has, and so also the common one.
    private static func assessed(_ value: JSONValue) throws(Diagnostic) -> Answer {
        var answer = Answer(assessment: try value["assessment"]?.choice(), note: try value["note"]?.string())
        answer.revision = try value["revision"]?.string()
        answer.wording = try value["wording"]?.fingerprint()
        answer.noteVersion = try value["noteVersion"]?.string()
        answer.isNoteKept = try value["noteKept"]?.bool() ?? false
        answer.owner = try value["owner"]?.string()
        answer.evidence = try value["evidence"]?.string()
        if let until = value["until"] {
            answer.until = Day(try until.string())
            guard answer.until != nil else { throw until.error("'until' must be a day, written as YYYY-MM-DD") }
        }
        return answer
    }

    private static func answer(_ value: JSONValue) throws(Diagnostic) -> Answer {
        try value.allowKeys(
            "assessment", "note", "noteVersion", "noteKept", "owner", "evidence", "until", "wording", "revision",
            "byRole", "formRole", "formerly", "roles", "parties", "ignore", "add")
        var answer = try assessed(value)
        for own in try value["byRole"]?.members() ?? [] {
            try own.allowKeys(
                "assessment", "note", "noteVersion", "noteKept", "owner", "evidence", "until", "wording", "revision")
            answer.byRole[own.key] = try assessed(own)
        }
        answer.formRole = try value["formRole"]?.string()
        answer.formerIDs = try value.strings("formerly").map(value.requirementID)
        answer.parties = try value.strings("parties")
        answer.roles = try value["roles"]?.roles() ?? (answer.parties.isEmpty ? nil : [])
        answer.ignoreReason = try value["ignore"]?.string()
        guard answer.ignoreReason != "" else { throw value.error("'ignore' needs a reason") }
        if let addition = value["add"] {
            try addition.allowKeys("section", "keyword", "sentence")
            answer.addition = Answer.Addition(
                section: try addition.required("section").string(), keyword: try addition.required("keyword").choice(),
                sentence: try addition.required("sentence").string())
        }
        return answer
    }

    package static func encode(_ specifications: [String: Answers]) -> [UInt8] {
        document { writer in
            writer.dictionary("specs", specifications) { writer, answers in
                writer.object { $0.members(answers, write) }
            }
        }
    }

    private static func write(to writer: inout JSONWriter, _ answer: Answer) {
        writer.object { writer in
            writer.member("assessment", answer.assessment?.rawValue)
            writer.member("note", answer.note)
            writer.memberIfPresent("noteVersion", answer.noteVersion)
            if answer.isNoteKept { writer.member("noteKept", true) }
            if !answer.formerIDs.isEmpty { writer.member("formerly", answer.formerIDs.map(\.text)) }
            writer.memberIfPresent("owner", answer.owner)
            writer.memberIfPresent("evidence", answer.evidence)
            writer.memberIfPresent("until", answer.until?.description)
            writer.memberIfPresent("wording", answer.wording?.description)
            writer.memberIfPresent("revision", answer.revision)
            if !answer.byRole.isEmpty { writer.dictionary("byRole", answer.byRole, write) }
            writer.memberIfPresent("formRole", answer.formRole)
            if let roles = answer.roles { writer.roles(roles) }
            if !answer.parties.isEmpty { writer.member("parties", answer.parties) }
            writer.memberIfPresent("ignore", answer.ignoreReason)
            guard let addition = answer.addition else { return }
            writer.key("add")
            writer.object {
                $0.member("section", addition.section)
                $0.member("keyword", addition.keyword.rawValue)
                $0.member("sentence", addition.sentence)
            }
        }
    }
}

extension JSONValue {
    func fingerprint() throws(Diagnostic) -> Fingerprint {
        let text = try string()
        guard let fingerprint = Fingerprint(text) else {
            throw error("'\(text)' is not a wording as muster records it, which is a keyword and a hash")
        }
        return fingerprint
    }
}
