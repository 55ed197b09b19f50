format: 1
id: controller-cannot-act-for-controlled-player
title: Mindslaver's controller casts the other player's spell, with that player's mana
rules:
  2026-04: ["723.5", "723.5a"]
source: https://github.com/magefree/mage/issues/12878
notes: >-
  Reported for XMage, where the decisions stayed with the controlled player. The report concerns
  human seats, so an adapter with scripted players may not show it.
players:
  - name: Alex
    battlefield: [Mindslaver, 5 Mountain]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain]
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
    pay: [4 Mountain]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - cast: Lightning Bolt
    by: Bianca
    targets: [Bianca]
    decided_by: Bianca
    refused: true
  - cast: Lightning Bolt
    by: Bianca
    targets: [Bianca]
    decided_by: Alex
  - resolve: all
  - expect:
      players:
        Bianca: {life: 17, graveyard: [Lightning Bolt]}
      cards:
        Bianca's Mountain: {tapped: true}
      count:
        - {name: Mountain, controller: Alex, tapped: false, is: 1}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      players:
        Bianca: {decided_by: Bianca}
