format: 1
id: every-other-team-is-an-opponent
title: With three teams, Rhystic Study triggers for players of both other teams and not for a teammate
rules:
  2010-07: ["102.3"]
  2026-04: ["102.3"]
game: {variant: team-vs-team, teams: [[Alex, Bianca], [Carissa, Dana], [Eli, Fay]]}
players:
  - name: Alex
    battlefield: [Rhystic Study]
  - name: Bianca
    hand: [Fog]
    battlefield: [Forest]
  - name: Carissa
  - name: Dana
    hand: [Fog]
    battlefield: [Forest]
  - name: Eli
    hand: [Fog]
    battlefield: [Forest]
  - name: Fay
steps:
  - cast: Bianca's Fog
    by: Bianca
  - expect:
      count:
        - {zone: stack, ability: Rhystic Study, is: 0}
  - cast: Dana's Fog
    by: Dana
  - expect:
      count:
        - {zone: stack, ability: Rhystic Study, is: 1}
  - cast: Eli's Fog
    by: Eli
  - expect:
      count:
        - {zone: stack, ability: Rhystic Study, is: 2}
