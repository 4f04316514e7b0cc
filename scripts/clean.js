import { rmSync } from 'node:fs';

for (const folder of ['.build', 'dist', 'site']) rmSync(folder, { recursive: true, force: true });
