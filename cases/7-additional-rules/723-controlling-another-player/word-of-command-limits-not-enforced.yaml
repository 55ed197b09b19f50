format: 1
id: word-of-command-limits-not-enforced
title: Under Word of Command the card must be played, and no spare mana may be made
rules:
  2026-04: ["723.7", "723.2"]
source: https://github.com/magefree/mage/pull/4993
notes: >-
  Found in the review of a change to XMage, where the cast could be called off and any lands tapped.
  The limits come from the card's own text, which the rules let bind the controlled player.
players:
  - name: Alex
    hand: [Word of Command]
    battlefield: [2 Swamp]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [2 Mountain]
steps:
  - cast: Word of Command
    by: Alex
    targets: [Bianca]
branches:
  - name: declining
    steps:
      - resolve: all
        choices:
          - {by: Bianca, decided_by: Alex, accept: false, refused: true}
          - {by: Bianca, decided_by: Alex, cast: Lightning Bolt, targets: [Bianca]}
      - expect:
          players:
            Bianca: {life: 17, graveyard: [Lightning Bolt]}
  - name: tapping-both-lands
    steps:
      - resolve: all
        choices:
          - by: Bianca
            decided_by: Alex
            cast: Lightning Bolt
            targets: [Bianca]
            pay: [2 Mountain]
            refused: true
          - {by: Bianca, decided_by: Alex, cast: Lightning Bolt, targets: [Bianca], pay: [1 Mountain]}
      - expect:
          players:
            Bianca: {life: 17, graveyard: [Lightning Bolt]}
          count:
            - {name: Mountain, tapped: true, is: 1}
