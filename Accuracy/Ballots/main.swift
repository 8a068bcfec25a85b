import Foundation
import MusterExtraction
import MusterModel
import MusterReaders

// Prints a line of JSON for each file that is named: what was weighed for each requirement. Only fit.py runs it.
for path in CommandLine.arguments.dropFirst() {
    let document = try DocumentReader.read(Array(Data(contentsOf: URL(fileURLWithPath: path))))
    let ballots: [[String: Any]] = try Extractor().ballots(of: document).map { ballot in
        let answers: [[String: Any]] = ballot.answers.map { answer in
            [
                "parties": answer.parties, "roles": answer.roles.members.map(\.rawValue), "kind": answer.kind,
                "isAll": answer.isAll, "signs": answer.signs.map { [$0.name, $0.strength] as [Any] },
            ]
        }
        let cues = ballot.cues.map { [$0.place, $0.word, $0.strength] as [Any] }
        let doubts = ballot.doubts.map { [$0.name, $0.strength] as [Any] }
        return ["answers": answers, "cues": cues, "doubts": doubts, "isGuess": ballot.isGuess]
    }
    print(String(decoding: try JSONSerialization.data(withJSONObject: ballots), as: UTF8.self))
}
