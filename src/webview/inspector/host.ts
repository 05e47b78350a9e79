import { Client } from '../shared/client';
import type { InspectorProtocol } from './protocol';

export const host = new Client<InspectorProtocol>();
