format: 1
name: "Sunhome, Fortress of the Legion"
types: [Land]
text: |-
  {T}: Add {C}.
  {2}{R}{W}, {T}: Target creature gains double strike until end of turn.
