import MusterModel

/// What the matcher knows of a thing that it follows from one version to another: a requirement, an item of a
/// checklist, a paragraph, a figure or a table.
struct Unit {
    /// Equal for units that say the same.
    var fingerprint: Word
    /// Like the fingerprint, but blind to numbers and other values.
    var shape: Word
    /// Shared by the keywords of one sentence.
    var sentence: Word
    var place: Place
    /// The lead-ins and conditions above it.
    var context: Word = Word()
    /// What it defines, or its caption.
    var term: Word?
    /// The id that the document itself gives it.
    var mark: Word?
    /// In a specification of several files, the one that it stands in.
    var file: Word?
    var keyword: Keyword?
    var roles: Roles = []

    init(fingerprint: Word, place: Place) {
        (self.fingerprint, shape, sentence, self.place) = (fingerprint, fingerprint, fingerprint, place)
    }

    init(_ wording: Wording, place: Place) {
        self.init(fingerprint: wording.fingerprint, place: place)
        shape = wording.fingerprint { $0.kind == .literal ? Word() : $0.word }
    }

    /// Its section, told from a like-named one in another file.
    var sectionInFile: Word? { file?.followed(by: place.branch) }

    func isInOtherFile(than other: Unit) -> Bool { file != nil && other.file != nil && file != other.file }
}

/// Where a section stands in its document's tree, in a form that the other version's can be compared with.
struct Place {
    /// Tells the section from the others of its own version.
    let identity: Int
    let number: Word
    let title: Word
    /// Its title and its parent's.
    let branch: Word
    /// Its title and all its ancestors'.
    let path: Word

    init(_ heading: Heading, identity: Int) {
        self.identity = identity
        number = Word(heading.number.utf8)
        title = Self.key(ofTitle: heading.title)
        let parents = heading.parents.map(Self.key)
        branch = (parents.last ?? Word()).followed(by: title)
        path = parents.reduce(Word()) { $0.followed(by: $1) }.followed(by: title)
    }

    private static func key(ofTitle title: String) -> Word {
        var key = Word()
        for byte in title.utf8 where byte.isLetterOrDigit || byte >= 0x80 { key.add(byte) }
        return key
    }

    /// The place of each of a run of units, made once for those that share a section.
    static func each(of headings: some Sequence<Heading>) -> [Place] {
        var places: [Place] = []
        var last: (heading: Heading, place: Place)?
        for heading in headings {
            let known = last.flatMap { $0.heading == heading ? $0.place : nil }
            let place = known ?? Place(heading, identity: places.count)
            last = (heading, place)
            places.append(place)
        }
        return places
    }
}
