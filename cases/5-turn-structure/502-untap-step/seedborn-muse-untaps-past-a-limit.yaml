format: 1
id: seedborn-muse-untaps-past-a-limit
title: Seedborn Muse untaps in another player's untap step, past Winter Orb's limit, but not in its own
rules:
  2026-04: ["502.3"]
players:
  - name: Alex
    battlefield: [Seedborn Muse, {card: Forest, tapped: true}, {card: Plains, tapped: true}, Winter Orb]
  - {name: Bianca, battlefield: [{card: Island, tapped: true}, {card: Swamp, tapped: true}]}
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Bianca, pick: [Swamp]}]}
  - expect:
      cards: {Forest: {tapped: false}, Plains: {tapped: false}, Island: {tapped: true}, Swamp: {tapped: false}}
  - {tap_for_mana: Forest, by: Alex}
  - {tap_for_mana: Plains, by: Alex}
  - {advance: {turn: Alex, step: upkeep}, choices: [{by: Alex, pick: [Forest]}]}
  - expect: {cards: {Forest: {tapped: false}, Plains: {tapped: true}}}
