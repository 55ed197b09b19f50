format: 1
id: discarding-player-chooses
title: The player who discards chooses, unless the effect says otherwise
rules:
  2026-04: ["701.9a", "701.9b"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Mind Rot, Duress]
  - name: Bianca
    hand: [Shock, Giant Growth, Grizzly Bears]
branches:
  - name: by default
    steps:
      - {cast: Mind Rot, by: Alex, targets: [Bianca]}
      - resolve: all
        choices:
          - {by: Bianca, pick: [Shock, Grizzly Bears]}
      - expect:
          players: {Bianca: {hand: [Giant Growth], graveyard: [Shock, Grizzly Bears]}}
  - name: caster chooses
    steps:
      - {cast: Duress, by: Alex, targets: [Bianca]}
      - resolve: all
        choices:
          - {by: Alex, pick: [Giant Growth]}
      - expect:
          players: {Bianca: {graveyard: [Giant Growth]}}
