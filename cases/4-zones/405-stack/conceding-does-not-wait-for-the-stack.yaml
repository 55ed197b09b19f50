format: 1
id: conceding-does-not-wait-for-the-stack
title: A player who concedes without priority loses before a spell on the stack resolves
rules:
  2026-04: ["405.6g"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - concede: Bianca
  - expect:
      game: {over: true}
      players: {Bianca: {status: lost}, Alex: {status: won}}
