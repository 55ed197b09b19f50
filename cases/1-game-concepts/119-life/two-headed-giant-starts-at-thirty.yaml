format: 1
id: two-headed-giant-starts-at-thirty
title: A Two-Headed Giant team starts with one total of 30 life, which damage to either player lowers
rules:
  2008-10: ["215.1"]
  2010-07: ["103.3a"]
  2026-04: ["119.1a", "103.4a"]
game:
  step: pregame
  shuffle: false
  variant: two-headed-giant
  teams: [[Alex, Bianca], [Carissa, Dana]]
players:
  - name: Alex
    library: [Mountain, Shock, 58 Forest]
  - name: Bianca
    library: [60 Forest]
  - name: Carissa
    library: [60 Island]
  - name: Dana
    library: [60 Island]
steps:
  - advance: main-1
  - expect:
      players:
        Alex: {life: 30}
        Carissa: {life: 30}
  - play: Mountain
    by: Alex
  - cast: Shock
    by: Alex
    targets: [Dana]
  - resolve: all
  - expect:
      players:
        Alex: {life: 30}
        Bianca: {life: 30}
        Carissa: {life: 28}
        Dana: {life: 28}
