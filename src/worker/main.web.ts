import { Service } from './service';

new Service({ post: (message) => postMessage(message), listen: (onMessage) => addEventListener('message', ({ data }) => onMessage(data)) });
