import MusterModel
import MusterSystem

extension Workspace {
    /// The day in UTC against which waivers are judged. SOURCE_DATE_EPOCH overrides the clock.
    func today() throws(Failure) -> Day {
        let given = variables()["SOURCE_DATE_EPOCH"].flatMap { $0.isEmpty ? nil : $0 }
        let seconds = given.map { Int($0) } ?? CurrentProcess.secondsSince1970
        guard let today = seconds.flatMap(Day.init(secondsSince1970:)) else {
            throw Failure("SOURCE_DATE_EPOCH must be a number of seconds since 1970, not '\(given ?? "")'")
        }
        return today
    }
}
