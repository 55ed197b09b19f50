format: 1
id: granted-flashback-goes-by-the-half-that-is-cast
title: A split card that gains flashback "equal to its mana cost" costs only what the half that is cast does
rules:
  2026-04: ["702.34a", "118.6"]
players:
  - name: Alex
    hand: [Past in Flames]
    battlefield: [6 Mountain]
    graveyard: [Fire // Ice, Wheel of Fate]
  - name: Bianca
steps:
  - {cast: Past in Flames, by: Alex}
  - resolve: all
  - {cast: Wheel of Fate, by: Alex, using: flashback, refused: true, no_control: A cost based on no mana cost can't be paid.}
  - {cast: Fire // Ice, by: Alex, using: flashback, face: Fire, targets: [Bianca], divide: [2]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}, cards: {Fire // Ice: {zone: exile}}}
