import { z } from 'zod';

// zod would write and compile a parser for each schema, which costs a launch more than it saves an evening.
z.config({ jitless: true });
