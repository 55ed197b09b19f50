format: 1
id: pregame-window-guessed-from-zone-contents
title: A Leyline may begin on the battlefield after Serum Powder, whose redraw ends with the mulligans
rules:
  2026-04: ["103.6a", "103.5b"]
source: https://github.com/WagicProject/wagic/issues/979
notes: >-
  Reported for Wagic, which took cards in exile to mean that the game had begun, and allowed the
  redraw in later turns. In phase.rs a Leyline was put in without asking.
game: {step: pregame, shuffle: false}
players:
  - name: Alex
    library:
      - {card: Serum Powder, as: first Powder}
      - 6 Plains
      - Leyline of Sanctity
      - {card: Serum Powder, as: second Powder}
      - 51 Plains
  - name: Bianca
    library: [60 Forest]
branches:
  - name: keeps-the-second-hand
    steps:
      - advance: {turn: Alex, step: upkeep}
        choices:
          - {by: Alex, special: first Powder}
          - {by: Alex, mulligan: false}
          - {by: Alex, accept: true}
      - expect:
          cards:
            Leyline of Sanctity: {zone: battlefield}
      - advance: main-1
      - special: second Powder
        by: Alex
        refused: true
      - expect:
          players:
            Alex: {hand: 6, exile: 7}
  - name: redraws-again
    steps:
      - advance: {turn: Alex, step: upkeep}
        choices:
          - {by: Alex, special: first Powder}
          - {by: Alex, special: second Powder}
      - expect:
          players:
            Alex: {hand: 7, exile: 14}
