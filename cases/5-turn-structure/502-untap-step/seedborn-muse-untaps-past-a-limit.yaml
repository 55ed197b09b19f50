format: 1
id: seedborn-muse-untaps-past-a-limit
title: Seedborn Muse untaps in another player's untap step, past Damping Field's limit, but not in its own
rules:
  2026-04: ["502.3"]
players:
  - name: Alex
    battlefield: [Seedborn Muse, {card: Tree of Tales, tapped: true}, {card: Ancient Den, tapped: true}, Damping Field]
  - {name: Bianca, battlefield: [{card: Seat of the Synod, tapped: true}, {card: Vault of Whispers, tapped: true}]}
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Bianca, pick: [Vault of Whispers]}]}
  - expect:
      cards: {Tree of Tales: {tapped: false}, Ancient Den: {tapped: false}, Seat of the Synod: {tapped: true}, Vault of Whispers: {tapped: false}}
  - {tap_for_mana: Tree of Tales, by: Alex}
  - {tap_for_mana: Ancient Den, by: Alex}
  - {advance: {turn: Alex, step: upkeep}, choices: [{by: Alex, pick: [Tree of Tales]}]}
  - expect: {cards: {Tree of Tales: {tapped: false}, Ancient Den: {tapped: true}}}
