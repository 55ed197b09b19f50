format: 1
id: hand-size-effects-apply-by-timestamp
title: Of Reliquary Tower and Cursed Rack, the later one sets the maximum hand size
rules:
  2026-04: ["613.11"]
notes: "Permanents are older the earlier they are listed. So the Rack that names Alex is newer than Alex's Tower, and the Rack that names Bianca is older than hers."
game: {step: end}
players:
  - name: Alex
    hand: [6 Forest]
    battlefield: [Reliquary Tower, {card: Cursed Rack, chosen: {player: Bianca}}]
  - name: Bianca
    hand: [6 Island]
    battlefield: [{card: Cursed Rack, chosen: {player: Alex}}, Reliquary Tower]
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [2 Forest], if_asked: true}]}
  - expect: {players: {Alex: {hand: 4}}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {players: {Bianca: {hand: 7}}}
