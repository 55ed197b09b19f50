format: 1
id: effect-fixes-the-flip
title: "With Edgar, the first flip of each turn is won"
rules:
  2026-04: ["705.3"]
notes: "Winter Sky deals 1 to each creature and player on a won flip. The coin, if it is flipped at all, is lost."
players:
  - name: Alex
    hand: [Winter Sky]
    battlefield: ["Edgar, King of Figaro", Mountain]
  - name: Bianca
steps:
  - {cast: Winter Sky, by: Alex}
  - {resolve: all, choices: [{by: Alex, coin: lose, if_asked: true}]}
  - expect: {players: {Alex: {life: 19, hand: 0}, Bianca: {life: 19}}}
