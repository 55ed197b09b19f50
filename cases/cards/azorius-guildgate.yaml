format: 1
name: Azorius Guildgate
types: [Land]
subtypes: [Gate]
text: |-
  This land enters tapped.
  {T}: Add {W} or {U}.
