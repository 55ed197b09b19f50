format: 1
id: next-upkeep-waits-for-a-real-one
title: Summoner's Pact comes due in the first upkeep that is not skipped
rules:
  2008-10: ["419.6f"]
  2026-04: ["614.10a"]
notes: >-
  Alex has no green mana, so he loses when the Pact's ability resolves.
game: {turn: Bianca, step: end}
players:
  - name: Alex
    hand: [Summoner's Pact, Disenchant]
    battlefield: [Eon Hub, 2 Plains]
    library: [Grizzly Bears, 5 Island]
  - name: Bianca
steps:
  - cast: Summoner's Pact
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - advance: {turn: Alex, step: main-1}
    shows: ["419.6f", "614.10a"]
  - cast: Disenchant
    by: Alex
    targets: [Eon Hub]
  - resolve: all
  - advance: {turn: Bianca, step: end}
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - expect:
      players:
        Alex: {status: lost}
