kind: kakuro
size: 9x11
level: gentle to tricky
count: 6
