import Foundation
import MusterExtraction
import MusterModel
import MusterReaders

func json(_ cues: [Ballot.SpeltCue]) -> [[Any]] { cues.map { [$0.place, $0.word, $0.strength] } }

// Prints a line of JSON for each file that is named: what was weighed for each requirement and for each party. Only
// fit.py runs it.
for path in CommandLine.arguments.dropFirst() {
    let document = try DocumentReader.read(Array(Data(contentsOf: URL(fileURLWithPath: path))))
    let weighed = try Extractor().ballots(of: document)
    let sides: [[String: Any]] = weighed.sides.map {
        ["party": $0.party, "own": json($0.own), "opposite": json($0.opposite)]
    }
    let ballots: [[String: Any]] = weighed.duties.map { ballot in
        let answers: [[String: Any]] = ballot.answers.map { answer in
            [
                "parties": answer.parties, "roles": answer.roles.members.map(\.rawValue), "kind": answer.kind,
                "isAll": answer.isAll, "signs": answer.signs.map { [$0.name, $0.strength] as [Any] },
            ]
        }
        let doubts = ballot.doubts.map { [$0.name, $0.strength] as [Any] }
        return ["answers": answers, "cues": json(ballot.cues), "doubts": doubts, "isGuess": ballot.isGuess]
    }
    let line = try JSONSerialization.data(withJSONObject: ["duties": ballots, "sides": sides])
    print(String(decoding: line, as: UTF8.self))
}
