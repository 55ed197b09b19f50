format: 1
id: controller-picks-cryptic-command-modes
title: A player's controller picks the modes and targets of her spell
rules:
  2024-02: ["720.5"]
  2026-04: ["723.5"]
examples: [controller-picks-cryptic-command-modes]
notes: >-
  The spell is still Bianca's, so the opponent whose creatures it taps is Alex.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Swamp, Runeclaw Bear]}
  - name: Bianca
    hand: [Cryptic Command]
    battlefield: [4 Island, Serra Angel]
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - cast: Cryptic Command
    by: Bianca
    decided_by: Alex
    modes: [2, 3]
    targets: [Serra Angel]
  - resolve: all
  - expect:
      players:
        Bianca: {hand: [Serra Angel]}
      cards:
        Runeclaw Bear: {tapped: true}
