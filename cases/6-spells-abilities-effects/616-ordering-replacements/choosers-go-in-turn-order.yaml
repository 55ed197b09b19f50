format: 1
id: choosers-go-in-turn-order
title: Players who must order replacement effects at the same time do so in turn order from the active player
rules:
  2008-10: ["419.9a"]
  2026-04: ["616.1"]
notes: >-
  It is Bianca's turn, so Carissa chooses before Alex. Carissa concedes when she is asked, which
  makes the order visible: she must have gone by the time Alex is asked.
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [Daunting Defender]
  - name: Bianca
    hand: [Pyroclasm]
    battlefield: [Furnace of Rath, 2 Mountain]
  - name: Carissa
    battlefield: [Daunting Defender]
steps:
  - cast: Pyroclasm
    by: Bianca
  - resolve: all
    choices:
      - {by: Carissa, concede: Carissa}
      - by: Alex
        first: Alex's Daunting Defender
        expect:
          players:
            Carissa: {status: lost}
  - expect:
      cards:
        Alex's Daunting Defender: {zone: battlefield, damage: 2}
