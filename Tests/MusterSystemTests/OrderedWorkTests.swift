import Foundation
import MusterSystem
import Testing

struct OrderedWorkTests {
    private struct Stop: Error {}

    @Test(arguments: [0, 1, 100], [1, 2, 9])
    func resultsComeInOrderWhicheverFinishesFirst(count: Int, threads: Int) {
        var delivered: [[Int]] = []
        OrderedWork<Int>.run(count: count, threads: threads) { index in
            if index % 7 == 0 { usleep(500) }
            return index * index
        } deliver: { index, value in
            delivered.append([index, value])
            return true
        }
        #expect(delivered == (0..<count).map { [$0, $0 * $0] })
    }

    @Test(arguments: [false, true])
    func stoppingLeavesTheRemainingJobsUndone(byThrowing: Bool) {
        let started = DispatchSemaphore(value: 0)
        var delivered: [Int] = []
        let outcome = Result {
            try OrderedWork<Int>.run(count: 10_000, threads: 3) { index in
                started.signal()
                return index
            } deliver: { index, _ in
                delivered.append(index)
                if index == 2 && byThrowing { throw Stop() }
                return index < 2
            }
        }
        #expect(((try? outcome.get()) == nil) == byThrowing)
        #expect(delivered == [0, 1, 2])
        #expect((0..<100).contains { _ in started.wait(timeout: .now()) == .timedOut })
    }
}
