# The keywords that give a way to cast. With lands to spare, the number that are tapped shows which cost was paid.
awaken:
  A: {hand: [Coastal Discovery], battlefield: [6 Island, {card: Wastes, tapped: true}]}
  steps:
    - {cast: "Coastal Discovery", by: A, using: awaken, targets: [Wastes]}
    - expect: {count: [{tapped: true, is: 7}]}
blitz:
  A: {hand: [Riveteers Decoy], battlefield: [4 Forest]}
  steps:
    - {cast: "Riveteers Decoy", by: A, using: blitz}
    - expect: {count: [{tapped: true, is: 4}]}
cleave:
  A: {hand: [Fierce Retribution], battlefield: [6 Plains, Grizzly Bears]}
  steps:
    - {cast: "Fierce Retribution", by: A, using: cleave, targets: [Grizzly Bears]}
    - expect: {count: [{tapped: true, is: 6}]}
disguise:
  A: {hand: [Defenestrated Phantom], battlefield: [8 Plains]}
  steps:
    - {cast: "Defenestrated Phantom", by: A, using: disguise}
    - resolve: all
    - {special: Defenestrated Phantom, by: A, using: disguise}
    - expect: {count: [{tapped: true, is: 8}]}
emerge:
  A: {hand: [Wretched Gryff], battlefield: [7 Island, Grizzly Bears]}
  steps:
    - {cast: "Wretched Gryff", by: A, using: emerge, choices: [{by: A, pick: [Grizzly Bears], if_asked: true}]}
    - expect: {count: [{tapped: true, is: 4}]}
freerunning:
  A: {hand: [Eagle Vision], battlefield: [5 Island, Royal Assassin]}
  steps:
    - {attack: {Royal Assassin: B}, by: A}
    - advance: main-2
    - {cast: "Eagle Vision", by: A, using: freerunning}
    - expect: {count: [{tapped: true, is: 3}]}
harmonize:
  A: {graveyard: [Unending Whisper], battlefield: [6 Island]}
  steps:
    - {cast: "Unending Whisper", by: A, using: harmonize}
    - expect: {count: [{tapped: true, is: 6}]}
impending:
  A: {hand: [Overlord of the Boilerbilges], battlefield: [6 Mountain]}
  steps:
    - {cast: "Overlord of the Boilerbilges", by: A, using: impending}
    - expect: {count: [{tapped: true, is: 4}]}
mayhem:
  A: {hand: [Spider-Islanders, Thrill of Possibility], battlefield: [6 Mountain]}
  steps:
    - {cast: Thrill of Possibility, by: A}
    - resolve: all
    - {cast: "Spider-Islanders", by: A, using: mayhem}
    - expect: {count: [{tapped: true, is: 4}]}
more-than-meets-the-eye:
  A: {hand: ["Ratchet, Field Medic"], battlefield: [3 Plains]}
  steps:
    - {cast: "Ratchet, Field Medic", by: A, using: more-than-meets-the-eye}
    - expect: {count: [{tapped: true, is: 2}]}
mutate:
  A: {hand: [Dreamtail Heron], battlefield: [5 Island, Grizzly Bears]}
  steps:
    - {cast: "Dreamtail Heron", by: A, using: mutate, targets: [Grizzly Bears]}
    - expect: {count: [{tapped: true, is: 4}]}
prototype:
  A: {hand: [Blitz Automaton], battlefield: [7 Mountain]}
  steps:
    - {cast: "Blitz Automaton", by: A, using: prototype}
    - expect: {count: [{tapped: true, is: 3}]}
prowl:
  A: {hand: [Latchkey Faerie], battlefield: [4 Island, Spikewheel Acrobat]}
  steps:
    - {attack: {Spikewheel Acrobat: B}, by: A}
    - advance: main-2
    - {cast: "Latchkey Faerie", by: A, using: prowl}
    - expect: {count: [{tapped: true, is: 4}]}
sneak:
  A: {hand: [Donatello's Technique], battlefield: [3 Island, Grizzly Bears]}
  steps:
    - {attack: {Grizzly Bears: B}, by: A}
    - advance: blockers
    - {cast: "Donatello's Technique", by: A, using: sneak, choices: [{by: A, pick: [Grizzly Bears], if_asked: true}]}
    - expect: {count: [{tapped: true, is: 1}]}
spectacle:
  A: {hand: [Skewer the Critics, Shock], battlefield: [4 Mountain]}
  steps:
    - {cast: Shock, by: A, targets: [B]}
    - resolve: all
    - {cast: "Skewer the Critics", by: A, using: spectacle, targets: [B]}
    - expect: {count: [{tapped: true, is: 2}]}
surge:
  A: {hand: [Goblin Freerunner, Shock], battlefield: [5 Mountain]}
  steps:
    - {cast: Shock, by: A, targets: [B]}
    - resolve: all
    - {cast: "Goblin Freerunner", by: A, using: surge}
    - expect: {count: [{tapped: true, is: 3}]}
warp:
  A: {hand: [Red Tiger Mechan], battlefield: [4 Mountain]}
  steps:
    - {cast: "Red Tiger Mechan", by: A, using: warp}
    - expect: {count: [{tapped: true, is: 2}]}
web-slinging:
  A: {hand: [Amazing Spider-Girl], battlefield: [5 Plains, {card: Grizzly Bears, tapped: true}]}
  steps:
    - {cast: "Amazing Spider-Girl", by: A, using: web-slinging, choices: [{by: A, pick: [Grizzly Bears], if_asked: true}]}
    - expect: {count: [{tapped: true, is: 3}]}
unlock:
  A: {hand: [Glassworks], battlefield: [8 Mountain]}
  steps:
    - {cast: Glassworks, by: A}
    - resolve: all
    - {special: Glassworks, by: A, using: unlock, face: Shattered Yard}
    - expect: {count: [{tapped: true, is: 8}]}
