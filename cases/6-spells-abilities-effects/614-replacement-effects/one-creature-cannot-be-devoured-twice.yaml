format: 1
id: one-creature-cannot-be-devoured-twice
title: Two devourers that enter together cannot both eat the same creature
rules:
  2026-04: ["614.13b"]
players:
  - name: Alex
    hand: [Rise of the Dark Realms]
    battlefield: [9 Swamp, Runeclaw Bear]
    graveyard: [2 Thunder-Thrash Elder]
  - name: Bianca
steps:
  - {cast: Rise of the Dark Realms, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Runeclaw Bear], if_asked: true}
      - {by: Alex, accept: false, if_asked: true}
      - {by: Alex, pick: [], if_asked: true}
  - expect:
      count: [{name: Thunder-Thrash Elder, power: 4, toughness: 4, is: 1}, {name: Thunder-Thrash Elder, power: 1, toughness: 1, is: 1}]
